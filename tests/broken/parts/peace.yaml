format: 1
name: Peace
rules:
  quiet:
    forbid: captrue
