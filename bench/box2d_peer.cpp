// Set up as Box2D's manual advises: a static body, chain shapes for terrain, metres rather than pixels, and a
// callback that clips the ray to the nearest hit.
#include <box2d/box2d.h>
#include <vector>

#include "ray_peers.h"

namespace {

constexpr double pixels_per_metre = 32;

class nearest_hit : public b2RayCastCallback {
  public:
    float ReportFixture(b2Fixture * /*fixture*/, const b2Vec2 & /*point*/, const b2Vec2 & /*normal*/,
                        float fraction) override {
        nearest = fraction;
        return fraction;
    }
    double share() const {
        return nearest;
    }

  private:
    float nearest = 1;
};

b2Vec2 in_metres(double x, double y) {
    return {static_cast<float>(x / pixels_per_metre), static_cast<float>(y / pixels_per_metre)};
}

void *create(const ls_outline_def *outlines, size_t count) {
    auto *world = new b2World(b2Vec2(0, 0));
    const b2BodyDef body_def;
    b2Body *body = world->CreateBody(&body_def);
    for (size_t i = 0; i < count; i++) {
        std::vector<b2Vec2> points;
        for (size_t j = 0; j < outlines[i].point_count; j++) {
            const b2Vec2 point = in_metres(outlines[i].points[j].x / 256.0, outlines[i].points[j].y / 256.0);
            // A chain's corners must be further apart than this.
            if (points.empty() || b2Distance(point, points.back()) > b2_linearSlop) {
                points.push_back(point);
            }
        }
        if (points.size() >= 3) {
            b2ChainShape chain;
            chain.CreateLoop(points.data(), static_cast<int32>(points.size()));
            body->CreateFixture(&chain, 0);
        }
    }
    return world;
}

void destroy(void *peer) {
    delete static_cast<b2World *>(peer);
}

double cast(void *peer, const ray *line) {
    nearest_hit hit;
    static_cast<b2World *>(peer)->RayCast(&hit, in_metres(line->from_x, line->from_y),
                                          in_metres(line->to_x, line->to_y));
    return hit.share();
}

} // namespace

const ray_peer box2d_peer = {"Box2D", create, destroy, cast};
