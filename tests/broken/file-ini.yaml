# My variants

[trial:chess]
castling = false
