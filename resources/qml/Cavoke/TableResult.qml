pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "parts" as Parts

// How a game or round ended, and why. It covers its parent, and can be put aside to see the table.
Item {
    id: result

    property bool shown: false
    // Until they are set, the heading and the rows tell of `cavoke.result`.
    property string title: _outcome.title
    property string subtitle: _outcome.reason
    // A gold heading with a trophy, for the winner's own screen.
    property bool celebrates: _outcome.won
    // [{name, bot, detail, cards, score, place, winner}]; only `name` is needed.
    property var rows: _outcome.rows
    property Component face
    // The text of a main button, if there is to be one.
    property string actionText
    // Children go under the rows.
    default property alias content: extras.data

    property bool _aside: false
    // On a phone held sideways the heading goes beside the rows, which need the height.
    readonly property bool _beside: height < 400 && width > 640 && (rows.length > 0 || extras.children.length > 0)
    readonly property Parts.Outcome _outcome: Parts.Outcome {}

    signal accepted

    anchors.fill: parent
    z: 100
    onShownChanged: _aside = false

    // Named, since plain children would go under the rows.
    data: [
        ActionButton {
            objectName: result.objectName + "Show"
            visible: result.shown && result._aside
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Theme.space
            text: qsTr("Result")
            iconName: "trophy"
            kind: ActionButton.Primary
            focusPolicy: Qt.TabFocus
            onClicked: result._aside = false
        },
        Parts.Sheet {
            shown: result.shown && !result._aside
            panelWidth: result._beside ? 720 : Math.max(460, Math.min(600, result.width * 0.45))
            panelHeight: Math.max(banner.implicitHeight, (result._beside ? 0 : banner.implicitHeight) + body.height + buttons.height + 3 * Theme.space)
            Accessible.name: result.title
            onDismissed: result._aside = true
            Keys.onPressed: event => {
                if (event.key === Qt.Key_Up || event.key === Qt.Key_Down)
                    list.contentY = Math.max(0, Math.min(body.height - list.height, list.contentY + (event.key === Qt.Key_Up ? -48 : 48)));
                else if (result.actionText && !event.isAutoRepeat && [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
                    result.accepted();
            }

            Parts.ResultBanner {
                id: banner
                width: result._beside ? 250 : parent.width
                height: result._beside ? parent.height : implicitHeight
                upright: result._beside
                title: result.title
                subtitle: result.subtitle
                celebrates: result.celebrates
            }
            Parts.Scroller {
                id: list
                x: (result._beside ? banner.width : 0) + Theme.space
                y: (result._beside ? 0 : banner.height) + Theme.space
                width: parent.width - x - Theme.space
                height: buttons.y - y - Theme.space
                contentHeight: body.height

                Column {
                    id: body
                    width: list.width

                    Repeater {
                        model: result.shown ? result.rows.length : 0

                        Parts.ResultRow {
                            required property int index

                            width: body.width
                            lineHeight: result.rows.length > 6 ? 36 : result._beside && result.rows.length > 2 ? 41 : 50
                            row: result.rows[index] ?? {}
                            face: result.face
                        }
                    }
                    Column {
                        id: extras
                        width: parent.width
                    }
                }
            }
            Parts.ScrollMark {
                flickable: list
            }
            RowLayout {
                id: buttons
                anchors.horizontalCenter: list.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.space
                spacing: Theme.space

                ActionButton {
                    objectName: result.objectName + "Hide"
                    text: qsTr("See the table")
                    iconName: "eye"
                    kind: ActionButton.Quiet
                    focusPolicy: Qt.TabFocus
                    onClicked: result._aside = true
                }
                ActionButton {
                    objectName: result.objectName + "Action"
                    visible: text !== ""
                    text: result.actionText
                    kind: ActionButton.Primary
                    focusPolicy: Qt.TabFocus
                    onClicked: result.accepted()
                }
            }
        }
    ]
}
