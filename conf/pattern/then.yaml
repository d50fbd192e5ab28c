text: T and then _
language: en
