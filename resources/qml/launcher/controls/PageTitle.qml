import Cavoke

Heading {
    font.pixelSize: Theme.fontTitle
    font.letterSpacing: -0.8
}
