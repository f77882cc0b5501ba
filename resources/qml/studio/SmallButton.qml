import "../launcher/controls"

IconButton {
    implicitHeight: 28
}
