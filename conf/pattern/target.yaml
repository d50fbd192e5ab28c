text: T
language: null
