tests: []
