# Small enough that even a title here ranks below a mention on a page for players.
search:
  boost: 0.0003
