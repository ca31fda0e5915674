# The site's words that are on no page. Each language's words.yml has these, and more.
more: More in the glossary
not_found: There is no such page
go_home: Go to the home page
way_back: Back to where I was
offline: Changing language needs a connection. Only this one is kept on your device.
menu: {}
