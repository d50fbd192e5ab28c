text: T and _
language: en
