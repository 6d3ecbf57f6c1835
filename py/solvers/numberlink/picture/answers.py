"""A solved board as some solvers show it: every cell in its path's colour, with nothing between."""

import numpy as np

from solvers.core.documents import Places
from solvers.numberlink.picture.ends import Ends
from solvers.pictures.arrays import Numbers
from solvers.pictures.clusters import cluster, in_reading_order
from solvers.pictures.frame import Frame


def painted_answer(frame: Frame, ends: Ends) -> tuple[Numbers, list[Places]] | None:
    """The ends' colour numbers and the paths, if each colour is one path."""
    if ends.where.mean() < 0.4:
        return None
    group = cluster(ends.color.reshape(-1, 3), ends.noise)[0].reshape(ends.where.shape) + 1
    links = frame.beyond(group) == group[..., None]
    tips = links.sum(axis=2) == 1
    if group.max() < 3 or links.sum(axis=2).max() > 2 or tips.sum() != 2 * group.max():
        return None
    # Plain stripes are more likely a palette or a chart.
    if (links != np.roll(links, links.shape[2] // 2, axis=2)).any(axis=2)[~tips].sum() < 2:
        return None
    onward = np.where(links, frame.neighbours, -1).reshape(group.size, -1).tolist()
    paths = []
    for color in range(1, group.max() + 1):
        path = np.flatnonzero(tips & (group == color))[:1].tolist()
        while path and (ahead := set(onward[path[-1]]) - {-1, *path[-2:]}):
            path += ahead
        paths.append([list(divmod(cell, frame.cols)) for cell in path])
    return (in_reading_order(group * tips), paths) if sum(map(len, paths)) == group.size else None
