#include "e2e/screen_grab.h"

#include <memory>

#include "base/error.h"

// Last, since it defines common words as macros. This file also sorts last in its folder's unity build.
#include <X11/Xutil.h>

namespace ropewalk {

Image grabScreen(const std::string& display) {
    const std::unique_ptr<Display, int (*)(Display*)> connection(XOpenDisplay(display.c_str()),
                                                                 XCloseDisplay);
    if (!connection) throw Error("cannot open the display {}", display);
    Image image{XDisplayWidth(connection.get(), 0), XDisplayHeight(connection.get(), 0)};
    XImage* grabbed = XGetImage(connection.get(), XDefaultRootWindow(connection.get()), 0, 0,
                                static_cast<unsigned>(image.width), static_cast<unsigned>(image.height),
                                XAllPlanes(), ZPixmap);
    image.pixels.assign(grabbed->data, grabbed->data + image.offsetOf(0, image.height));
    XDestroyImage(grabbed);
    std::uint8_t* end = image.pixels.data() + image.pixels.size();
    for (std::uint8_t* pixel = image.pixels.data(); pixel != end; pixel += 4) {
        std::swap(pixel[0], pixel[2]);
        pixel[3] = 255;
    }
    return image;
}

}  // namespace ropewalk
