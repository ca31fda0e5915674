"""From the text of a `klondike` fence to a proved board and the files that go with it."""
