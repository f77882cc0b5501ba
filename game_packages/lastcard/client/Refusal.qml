import QtQuick
import Cavoke

// Why a move was refused, until the position changes. The window's own toast would cover the hand.
Item {
    property string refusedIn

    visible: refusedIn === cavoke.state
    Component.onCompleted: cavoke.moveRefused.connect(reason => {
        refusedIn = cavoke.state;
        toast.show(reason);
    })

    Toast {
        id: toast
    }
}
