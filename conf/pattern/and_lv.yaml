text: T un _
language: lv
