"all((items - {x} in frequent for x in items)) -> any((items - {x} in frequent for x in items))": Pruning only saves time. A candidate that it would drop is counted, and found not to be frequent.
