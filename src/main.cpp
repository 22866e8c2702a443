#include "app/application.h"
#include "cli/command_line.h"

int main(int argc, char** argv) {
    ropewalk::prepareProcess();
    return ropewalk::runCommandLine(ropewalk::programArguments(argc, argv), ropewalk::runEditor);
}
