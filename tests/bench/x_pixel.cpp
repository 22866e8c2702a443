#include "bench/x_pixel.h"

#include <chrono>
#include <memory>
#include <thread>

#include "base/error.h"

// Last, since it defines common words as macros.
#include <X11/Xutil.h>

namespace ropewalk {

void waitForPixel(const std::string& display, int x, int y, bool painted) {
    const std::unique_ptr<::Display, int (*)(::Display*)> connection(XOpenDisplay(display.c_str()),
                                                                     XCloseDisplay);
    for (int tries = 0; connection && tries < 30'000; ++tries) {
        XImage* grabbed = XGetImage(connection.get(), XDefaultRootWindow(connection.get()), x, y, 1, 1,
                                    XAllPlanes(), ZPixmap);
        const bool black = XGetPixel(grabbed, 0, 0) == 0;
        XDestroyImage(grabbed);
        if (black != painted) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    throw Error("the display {} does not change", display);
}

}  // namespace ropewalk
