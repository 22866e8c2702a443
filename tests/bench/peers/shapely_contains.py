"""Prints the seconds that shapely takes for the points of a CSV file, once they are in memory."""
import json
import sys
import time

import numpy
import shapely.geometry
import shapely.vectorized

with open(sys.argv[1], encoding="utf-8") as scene:
    polygon = shapely.geometry.Polygon(json.load(scene)["objects"][0]["rings"][0])
x, y = numpy.loadtxt(sys.argv[2], delimiter=",").T.copy()
start = time.perf_counter()
shapely.vectorized.contains(polygon, x, y)
print(time.perf_counter() - start)
