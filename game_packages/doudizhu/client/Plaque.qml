import QtQuick

// A dark inlay in the cloth.
Rectangle {
    radius: 10
    color: "#73061420"
    border.color: "#33f6c453"
}
