import Cavoke

// The card that leads a page. Write on it in the felt's inks.
Card {
    color: Theme.felt
    border.color: Theme.dark ? Theme.border : Theme.felt
}
