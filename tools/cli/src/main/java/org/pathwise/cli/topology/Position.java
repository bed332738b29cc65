package org.pathwise.cli.topology;

/** A point with y upwards; longitude and latitude in degrees where the topology is geographic. */
public record Position(double x, double y) {
    private static final double EARTH_RADIUS_KM = 6371;

    /** Whether x and y can be read as longitude and latitude. */
    public boolean fitsGlobe() {
        return Math.abs(x) <= 180 && Math.abs(y) <= 90;
    }

    /** The great-circle distance between two geographic positions. */
    public double kilometresTo(Position other) {
        double north = Math.sin(Math.toRadians(other.y - y) / 2);
        double east = Math.sin(Math.toRadians(other.x - x) / 2);
        double haversine =
                north * north + Math.cos(Math.toRadians(y)) * Math.cos(Math.toRadians(other.y)) * east * east;
        return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(haversine)));
    }
}
