text: _
language: null
