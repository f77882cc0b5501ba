import QtQuick
import QtQuick.Layouts
import Cavoke

Rectangle {
    id: panel

    required property Session session

    function takeFocus(): void {
        tabs.takeFocus();
    }

    color: Theme.surface
    enabled: session.view.tileCount > 0

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 1
        spacing: 0

        Tabs {
            id: tabs
            objectName: "tab"
            names: [qsTr("Inspector"), qsTr("Timeline"), qsTr("Setup"), qsTr("Table")]
            Layout.fillHeight: false
            Layout.preferredHeight: 42
            onPicked: index => current = index
        }
        Rule {}
        StackLayout {
            currentIndex: tabs.current

            InspectorPane {
                session: panel.session
            }
            TimelinePane {
                session: panel.session
            }
            SetupPane {
                session: panel.session
            }
            TablePane {
                session: panel.session
            }
        }
    }
    Rule {
        width: 1
        height: parent.height
    }
}
