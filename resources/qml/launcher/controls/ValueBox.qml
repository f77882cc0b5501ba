import QtQuick
import Cavoke

// A text box that shows `value` and reports a finished edit.
TextBox {
    id: box

    property string value
    property bool edited: false

    signal committed(string text)

    function commit(): void {
        if (!edited)
            return;
        edited = false;
        committed(text);
        text = Qt.binding(() => box.value);
    }

    text: value
    implicitHeight: 36
    onTextEdited: edited = true
    onEditingFinished: commit()
}
