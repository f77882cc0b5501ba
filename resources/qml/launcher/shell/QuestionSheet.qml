import QtQuick
import ".."
import "../controls"

Sheet {
    title: App.shell.view.question + " " + App.shell.view.consequence
    visible: App.shell.view.asking && App.shell.view.place.width === 0
    onDismissed: App.shell.answer(false)
    onAboutToShow: form.begin()

    QuestionForm {
        id: form
    }
}
