// The statistics of a playtest.
#include "tools/playtest/parts.h"

#include <math.h>

enum { BISECTIONS = 50, FIGURE_SCALE = 10000 };

static const double NORMAL_95 = 1.959964;

void sample_add(Sample *sample, double value) {
    sample->sum += value;
    sample->squares += value * value;
    sample->count++;
}

// The chance that Student's t lies within sqrt(freedom) * tan(angle) of zero: a finite series.
static double student_mass(double angle, int freedom) {
    double cosine = cos(angle);
    bool odd = freedom % 2 != 0;
    double term = odd ? cosine : 1;
    double sum = 0;
    for (int power = odd; power < freedom - 1; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

static double student_bound(double risk, int freedom) {
    double low = 0;
    double high = M_PI_2;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        *(student_mass(middle, freedom) < 1 - risk ? &low : &high) = middle;
    }
    return sqrt(freedom) * tan(low);
}

Interval interval_of_mean(Sample sample, double risk, double least, double most) {
    double mean = sample.count ? sample.sum / sample.count : 0;
    if (sample.count < 2)
        return (Interval){mean, least, most};
    double variance = fmax(0, sample.squares - sample.sum * mean) / (sample.count - 1);
    double margin = student_bound(risk, sample.count - 1) * sqrt(variance / sample.count);
    // Games that all agree show only that a different one is no commoner than this.
    if (variance == 0)
        margin = (most - least) * (1 - pow(risk / 2, 1.0 / sample.count));
    return (Interval){mean, fmax(least, mean - margin), fmin(most, mean + margin)};
}

Interval interval_of_rate(double hits, int count) {
    double rate = hits / count;
    double pull = NORMAL_95 * NORMAL_95;
    double centre = (hits + pull / 2) / (count + pull);
    double margin = NORMAL_95 * sqrt(hits * (1 - rate) + pull / 4) / (count + pull);
    return (Interval){rate, fmax(0, centre - margin), fmin(1, centre + margin)};
}

json_t *figure_to_json(double figure) {
    return json_real((double)llround(figure * FIGURE_SCALE) / FIGURE_SCALE);
}

json_t *interval_to_json(Interval interval) {
    return json_pack("{s:o, s:o, s:o}", "value", figure_to_json(interval.value), "low",
                     figure_to_json(interval.low), "high", figure_to_json(interval.high));
}

Interval interval_from_json(const json_t *json) {
    return (Interval){json_number_value(json_object_get(json, "value")),
                      json_number_value(json_object_get(json, "low")),
                      json_number_value(json_object_get(json, "high"))};
}

double game_log_score(const GameLog *log, Side first) {
    return log->winner == NOBODY ? 0.5 : log->winner == (int)first;
}

double game_log_branching(const GameLog *log) {
    int64_t choices = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        choices += log->counts.choices[phase];
    return log->plies ? (double)choices / log->plies : 0;
}
