import matplotlib.pyplot as plt


def plot_clusters(X, centres, assignment):
    fig, ax = plt.subplots()
    ax.scatter(*X.T, color='lightgrey', s=80)
    fig.colorbar(ax.scatter(*X.T, c=assignment[:, 0], marker='x'))
    ax.plot(*centres.T, 'r*', label='centres')
    ax.legend()
    fig.suptitle('KMeans with k = %d' % len(centres))
    return fig
