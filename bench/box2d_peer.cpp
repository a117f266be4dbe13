// Set up as Box2D's manual advises: a static body, chain shapes for terrain, metres rather than pixels, and a
// callback that clips the ray to the nearest hit.
#include "box2d_peer.h"

#include <box2d/box2d.h>
#include <vector>

namespace {

constexpr float pixels_per_metre = 32;

class nearest_hit : public b2RayCastCallback {
  public:
    float ReportFixture(b2Fixture * /*fixture*/, const b2Vec2 &point, const b2Vec2 & /*normal*/,
                        float fraction) override {
        y = point.y * pixels_per_metre;
        return fraction;
    }
    double hit_y() const {
        return y;
    }

  private:
    double y = -1;
};

b2Vec2 pixel_centre(int32_t x, int32_t y) {
    return {(static_cast<float>(x) + 0.5F) / pixels_per_metre,
            (static_cast<float>(y) + 0.5F) / pixels_per_metre};
}

} // namespace

struct box2d_peer {
    b2World world{b2Vec2(0, 0)};
};

box2d_peer *box2d_peer_create(const ls_outline_def *outlines, size_t count) {
    auto *peer = new box2d_peer;
    const b2BodyDef body_def;
    b2Body *body = peer->world.CreateBody(&body_def);
    for (size_t i = 0; i < count; i++) {
        std::vector<b2Vec2> points;
        for (size_t j = 0; j < outlines[i].point_count; j++) {
            const ls_point point = outlines[i].points[j];
            points.emplace_back(static_cast<float>(point.x) / 256 / pixels_per_metre,
                                static_cast<float>(point.y) / 256 / pixels_per_metre);
        }
        b2ChainShape chain;
        chain.CreateLoop(points.data(), static_cast<int32>(points.size()));
        body->CreateFixture(&chain, 0);
    }
    return peer;
}

void box2d_peer_destroy(box2d_peer *peer) {
    delete peer;
}

double box2d_peer_cast(const box2d_peer *peer, const ls_sensor *sensor) {
    nearest_hit hit;
    peer->world.RayCast(&hit, pixel_centre(sensor->x, sensor->y - sensor->behind),
                        pixel_centre(sensor->x, sensor->y + sensor->ahead + 1));
    return hit.hit_y();
}
