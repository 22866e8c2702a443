#include "app/application.h"
#include "cli/command_line.h"

int main(int argc, char** argv) {
    return ropewalk::runCommandLine(argc, argv, ropewalk::runEditor);
}
