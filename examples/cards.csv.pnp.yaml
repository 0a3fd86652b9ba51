# How pnp reads the table beside this file. pnp writes it, and you may change it.
# Under `parts`, each column has its part: title, text, count, stat, hidden and so on.
# Delete a line, or this file, and pnp guesses again.
version: 1
sheets:
  cards:
    parts:
      title: title
      text: text
      value: value
      color: color
      type: type
      count: count
