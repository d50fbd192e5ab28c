text: T and then will _
language: en
