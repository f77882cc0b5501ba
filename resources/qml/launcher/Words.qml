pragma Singleton
import QtQuick

// Numbers as people read them.
QtObject {
    function players(fewest: int, most: int, counts: var): string {
        if (counts?.length > 1 && counts.length <= most - fewest)
            return qsTr("%1 or %n players", "", counts[counts.length - 1]).arg(counts.slice(0, -1).join(", "));
        if (fewest !== most)
            return qsTr("%1–%n players", "", most).arg(fewest);
        return most === 1 ? qsTr("1 player") : qsTr("%n players", "", most);
    }

    function bytes(count: real): string {
        if (count < 1e6)
            return qsTr("%L1 kB").arg(Math.ceil(count / 1e3));
        return count < 1e9 ? qsTr("%L1 MB").arg(Math.round(count / 1e5) / 10) : qsTr("%L1 GB").arg(Math.round(count / 1e8) / 10);
    }

    function duration(seconds: int): string {
        if (seconds < 60)
            return qsTr("%1 s").arg(seconds);
        if (seconds < 3600)
            return qsTr("%1 min").arg(Math.round(seconds / 60));
        return qsTr("%L1 h").arg(Math.round(seconds / 360) / 10);
    }

    function exactDuration(seconds: int): string {
        if (seconds % 3600 === 0)
            return duration(seconds);
        return seconds % 60 === 0 ? qsTr("%1 min").arg(seconds / 60) : qsTr("%1 s").arg(seconds);
    }

    function percent(share: real): string {
        return qsTr("%1%").arg(Math.round(share * 100));
    }

    function code(digits: string): string {
        return digits.slice(0, 3) + " " + digits.slice(3);
    }
}
