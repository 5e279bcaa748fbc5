"np.max(np.abs(thetas - before)) < tol -> np.max(np.abs(thetas - before)) <= tol": The two differ only where a change equals tol to the last bit, which rounding decides.
