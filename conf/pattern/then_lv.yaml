text: T un tad _
language: lv
