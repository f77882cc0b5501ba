import QtQuick
import Cavoke

// In place of a page that was chosen before the launcher was ready.
Item {
    Spinner {
        anchors.centerIn: parent
    }
}
