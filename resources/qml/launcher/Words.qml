pragma Singleton
import QtQuick

// Numbers as people read them.
QtObject {
    function players(fewest: int, most: int): string {
        if (fewest !== most)
            return qsTr("%1–%2 players").arg(fewest).arg(most);
        return most === 1 ? qsTr("1 player") : qsTr("%1 players").arg(most);
    }

    function games(count: int): string {
        return count === 1 ? qsTr("1 game") : qsTr("%1 games").arg(count);
    }

    function duration(seconds: int): string {
        if (seconds < 60)
            return qsTr("%1 s").arg(seconds);
        if (seconds < 3600)
            return qsTr("%1 min").arg(Math.round(seconds / 60));
        return qsTr("%1 h").arg(Math.round(seconds / 360) / 10);
    }

    function percent(share: real): string {
        return qsTr("%1%").arg(Math.round(share * 100));
    }

    function code(digits: string): string {
        return digits.slice(0, 3) + " " + digits.slice(3);
    }
}
