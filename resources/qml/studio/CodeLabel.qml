import QtQuick
import Cavoke

// Text that a game or its rules wrote.
PlainLabel {
    font.family: Qt.platform.os === "windows" ? "Consolas" : Qt.platform.os === "osx" ? "Menlo" : "monospace"
    font.pixelSize: Theme.fontSmall
}
