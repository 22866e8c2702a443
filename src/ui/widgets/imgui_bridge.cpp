#include "ui/widgets/imgui_bridge.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "ui/widgets/fonts.h"

namespace ropewalk {
namespace {

/// The keys that Dear ImGui's text fields and lists use.
constexpr std::array<std::pair<Key, ImGuiKey>, 20> keyMap{{
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Space, ImGuiKey_Space},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key{'A'}, ImGuiKey_A},
    {Key{'C'}, ImGuiKey_C},
    {Key{'V'}, ImGuiKey_V},
    {Key{'X'}, ImGuiKey_X},
    {Key{'Y'}, ImGuiKey_Y},
    {Key{'Z'}, ImGuiKey_Z},
}};

ImGuiKey imGuiKey(Key key) {
    const auto* found = std::ranges::find(keyMap, key, &std::pair<Key, ImGuiKey>::first);
    return found == keyMap.end() ? ImGuiKey_COUNT : found->second;
}

#if IMGUI_VERSION_NUM >= 19000
void feedModifiers(ImGuiIO& io, Modifiers held) {
    io.AddKeyEvent(ImGuiMod_Ctrl, held.control);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
    io.AddKeyEvent(ImGuiMod_Alt, held.alt);
}
void feedPosition(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
void feedWheel(ImGuiIO& io, ImVec2 notches) {
    io.AddMouseWheelEvent(notches.x, notches.y);
}
void feedButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void feedKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
#else
void feedModifiers(ImGuiIO& io, Modifiers held) {
    io.KeyCtrl = held.control;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
}
void feedPosition(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
void feedWheel(ImGuiIO& io, ImVec2 notches) {
    io.MouseWheelH += notches.x;
    io.MouseWheel += notches.y;
}
void feedButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
void feedKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
#endif

}  // namespace

void feedImGui(const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    feedModifiers(io, event.modifiers);
    if (const auto* moved = event.as<InputEvent::Moved>()) feedPosition(io, toImGui(moved->position));
    if (event.as<InputEvent::Left>() != nullptr && !ImGui::IsAnyMouseDown())
        feedPosition(io, {-FLT_MAX, -FLT_MAX});
    if (const auto* scrolled = event.as<InputEvent::Scrolled>()) feedWheel(io, toImGui(scrolled->notches));
    if (const auto* click = event.as<InputEvent::Clicked>()) {
        io.MouseDoubleClickTime = doubleClickSeconds + static_cast<float>(event.delay);
        feedButton(io, static_cast<int>(click->button), click->down);
    }
    const auto* keyed = event.as<InputEvent::Keyed>();
    if (keyed != nullptr && imGuiKey(keyed->key) != ImGuiKey_COUNT)
        feedKey(io, imGuiKey(keyed->key), keyed->down);
    if (const auto* typed = event.as<InputEvent::Typed>()) io.AddInputCharacter(typed->character);
}

ScopedMixedTicks::ScopedMixedTicks(bool mixed) {
    ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, mixed);
}

ScopedMixedTicks::~ScopedMixedTicks() {
    ImGui::PopItemFlag();
}

void skipFades() {
    ImGui::GetCurrentContext()->DimBgRatio = 1;
}

void closePopups() {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::ClosePopupToLevel(0, true);
}

void releaseActiveControl() {
    ImGui::ClearActiveID();
}

bool keyPressed(Key key) {
    return ImGui::IsKeyPressed(imGuiKey(key), key == Key::Up || key == Key::Down);
}

void beginChild(const char* id, ImVec2 size, bool padded) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0);
#else
    ImGui::BeginChild(id, size, false, padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0);
#endif
}

void paintTexture(const Rect& box, unsigned texture) {
    // The id is a pointer in old releases, and a number in new ones.
    const auto id = std::bit_cast<ImTextureID>(std::uint64_t{texture});
    ImGui::GetWindowDrawList()->AddImage(id, toImGui(box.min), toImGui(box.max));
}

ImGuiSelectableFlags dialogRowFlags() {
#if IMGUI_VERSION_NUM >= 19100
    return ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_NoAutoClosePopups;
#else
    return ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups;
#endif
}

void connectImGuiClipboard(const char* (*read)(), void (*write)(const char*)) {
    static const auto reader = read;
    static const auto writer = write;
    // Releases differ in the type of the first argument.
    const auto get = [](auto* /*context*/) { return reader(); };
    const auto set = [](auto* /*context*/, const char* text) { writer(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

TextInput inputText(const char* id, std::string& text, ImGuiInputTextFlags flags, const char* hint) {
    struct Target {
        std::string& text;
        bool typed = false;
    } target{text};
    const auto callback = [](ImGuiInputTextCallbackData* data) {
        Target& own = *static_cast<Target*>(data->UserData);
        if (data->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) {
            own.typed = true;
        } else {
            own.text.resize(static_cast<std::size_t>(data->BufTextLen));
            data->Buf = own.text.data();
        }
        return 0;
    };
    flags |= ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackCharFilter;
    const bool changed =
        ImGui::InputTextWithHint(id, hint, text.data(), text.capacity() + 1, flags, callback, &target);
    Fonts::require(text);
    return {changed, target.typed};
}

ImGuiRenderer::ImGuiRenderer() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    // The window reports the Command key as Ctrl already.
    io.ConfigMacOSXBehaviors = false;
#if IMGUI_VERSION_NUM >= 19000
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const auto& [own, theirs] : keyMap) io.KeyMap[theirs] = theirs;
#endif
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiRenderer::~ImGuiRenderer() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiRenderer::beginFrame() {
    ImGui_ImplOpenGL3_NewFrame();
}

/// Recreates only the texture, since the 1.86 back end would keep the old sizes for recreated buffers. From
/// 1.92 on, the back end does it by itself.
void ImGuiRenderer::reloadFonts() {
#if IMGUI_VERSION_NUM < 19200
    beginFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void ImGuiRenderer::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace ropewalk
