import QtQuick
import Cavoke
import ".."

// All that comes and goes over the pages.
Item {
    Connections {
        target: App.shell

        function onSaid(message: string): void {
            toast.show(message);
        }
    }
    Toast {
        id: toast
        objectName: "toast"
    }
    DropTarget {
        anchors.fill: parent
        anchors.leftMargin: -parent.parent.x
    }
    QuestionSheet {}
    QuickMatchSheet {}
}
