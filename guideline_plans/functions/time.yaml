format: 2
functions:
  around(events, margin):
    label: The time of an event, or of each, with the margin on both sides.
    says: "{margin} around {events}"
    compute: events.start - margin to events.end + margin
  wholly_in(events, period):
    label: Keeps the events that began and ended within the period, where `during` keeps all that touch it.
    says: "{events} within {period}"
    compute: events where it.start from period.start and it.end until period.end
  aged(event, youngest, oldest):
    label: Whether the patient's age at the event, in whole years, is from the one to the other.
    says: aged {youngest} to {oldest} at {event}
    compute: event.age >= youngest and event.age <= oldest
  recent(history, window):
    label: Whether the window holds a usable result, or an entry that is met. Not-met when nothing is there.
    says: "{history} in the last {window}"
    compute: exists(history within window)
  fresh(results, limit):
    label: All the results if the latest is no older than the limit, and otherwise none.
    says: "{results}, if one is from the last {limit}"
    compute: if((results within limit) is empty, results within limit, results)
  near(timeline, anchors, margin):
    label: Keeps the entries within the margin of an anchor. One that is near only an undecided anchor is undecided.
    says: "{timeline} within {margin} of {anchors}"
    compute: timeline during around(anchors, margin)
  outside(results, periods):
    label: Sets aside the results that were taken during a period that is met, or filed under such a stay.
    says: "{results}, away from {periods}"
    compute: results not during (periods where it is met)
  outside(results, periods, margin):
    label: The same, with a margin around each period.
    says: "{results}, away from {periods}"
    compute: outside(results, periods) not during around(periods where it is met, margin)
  clear_of(results, events, margin):
    label: Sets aside the results within so many days of an event. One that may be near an undecided event is undecided.
    says: "{results} with no {events} within {margin}"
    compute: results not during around(events.day, margin)
  later(timeline, than):
    label: Keeps the entries of a day after the latest result, or after the latest entry that is met.
    says: "{timeline}, after the latest {than}"
    compute: if(timeline is empty, timeline, timeline not until last(than.end.day where it is met))
  pending(orders, results):
    label: Whether there is an order that is no older than the latest result.
    says: "{orders}, not older than the latest of {results}"
    compute: if(results is empty, exists(orders), exists(orders from last(results).start))
  in_force(settings, event, longest):
    label: The last setting before an event, such as the FiO2 at a blood gas, if it is no older than `longest`.
    says: "{settings} at the time of {event}"
    compute: >-
      if(event is unknown, unknown(event),
         if(settings_at(settings, event, longest) is empty,
            unknown("{settings} in the {longest} before the result", event),
            last(settings_at(settings, event, longest))))
  settings_at(settings, event, longest): >-
    settings where it.end until event.start and it.start from event.end - longest

  duration(timeline):
    label: For how long the entries have been met without a break.
    says: time with {timeline}
    compute: persistent(timeline, 0 days).length
  days(results):
    label: On how many days there is a usable result.
    says: days with {results}
    compute: count(collapse(results, 0 days))
  spanning(results, apart):
    label: Met when two usable results are at least this far apart. Unknown until they are.
    says: "{results} at least {apart} apart"
    compute: >-
      if(results is empty, unknown(results),
         if(are_apart(usable(results), apart) is met, are_apart(usable(results), apart),
            unknown("a repeat of {results} after {apart}", results)))
  are_apart(results, apart): first(results).end + apart until last(results).start
  usable(results): results where it is not unknown
