# How pnp reads the table beside this file. pnp writes it, and you may change it.
# Under `parts`, each column has its part: title, text, count, stat, hidden and so on.
# Delete a line, or this file, and pnp guesses again.
version: 1
sheets:
  loans:
    stubs: skip
    parts:
      Name: title
      Amount: stat
      Menge: count
      Wiki: links
      Remark: flavor
    columns:
      Coins: Amount
      flavor: Remark
    labels:
      Amount: Coins
