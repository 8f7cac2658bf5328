# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-makpong
about: Makpong.

extends: fairy-makruk

rules:
  stand-and-fight:
    forbid: mover is king and in-check(us) and not attacked(our king) = target
    says: A king in check may move only to take the one man who checks him.
