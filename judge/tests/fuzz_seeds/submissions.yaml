accepted/*:
  secret: {permitted: [AC], message: m}
