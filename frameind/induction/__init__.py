"""From an analysed corpus to its frames, roles and slots. It loads models, and never trains them."""
