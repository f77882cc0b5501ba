import QtQuick

// Text that is never read as markup. It elides when given a width, unless it wraps.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.fontBody
    elide: Text.ElideRight
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
