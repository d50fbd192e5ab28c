text: T and will _
language: en
