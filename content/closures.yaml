closures: []
