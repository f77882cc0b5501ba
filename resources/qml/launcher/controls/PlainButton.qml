import QtQuick
import QtQuick.Templates as T

// A button with no look of its own, which either Enter key presses, as Space does.
T.Button {
    hoverEnabled: true
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()
}
