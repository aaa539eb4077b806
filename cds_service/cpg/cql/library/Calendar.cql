/*
Dates of any precision, and calendar durations.

A moment is counted in minutes, and a day in days, from the start of 1970 by the site's clock. (Seconds would overflow
in 2038 on cql-execution.) The site's clock has the offset that the evaluation is run with: CQL knows no time zones.
Dates are worked out with whole numbers, which engines do many times faster than their own date arithmetic.
*/
library Calendar version '2'

define function Hours(amount Decimal): amount * 60.0

define function Days(amount Decimal): amount * 1440.0

define function DayOf(moment Decimal): Floor(moment / 1440.0)

define function Midnight(dayNumber Integer): dayNumber * 1440.0

define private function EndOf(dayNumber Integer): Midnight(dayNumber) + 1439.0 + 59.999 / 60.0

// Months are counted from March of the year 0, so that a leap day is the last of every twelve.
define private function MonthNumber(calendarYear Integer, calendarMonth Integer): calendarYear * 12 + calendarMonth - 3

// Five months from March or August have 153 days, and 1970 began on day 719468 of this count.
define private function FirstOf(monthNumber Integer):
  365 * (monthNumber div 12) + monthNumber div 48 - monthNumber div 1200 + monthNumber div 4800
    + (153 * (monthNumber mod 12) + 2) div 5 - 719468

// Months of average length are never half a month out, so the guess is this month or the next.
define private function MonthOf(dayNumber Integer):
  (Floor((dayNumber + 719468 + 15) / 30.436875)) Guess
    return all if dayNumber < FirstOf(Guess) then Guess - 1 else Guess

// As yyyymmdd, so that the difference of two, over 10000, is whole years.
define function Digits(dayNumber Integer):
  (MonthOf(dayNumber)) M return all ((M + 2) div 12) * 10000 + ((M + 2) mod 12 + 1) * 100 + dayNumber - FirstOf(M) + 1

// The moments that a recorded date could mean.

// By its first day it had surely begun; it surely held on its last day or later.
define function Moments(earliest Decimal, latest Decimal, throughout Boolean):
  {
    earliest: earliest, latest: latest, throughout: throughout,
    firstDay: DayOf(if throughout then earliest else latest),
    lastDay: DayOf(if throughout then latest else earliest),
    order: if throughout then latest else earliest
  }

define function Instant(moment Decimal):
  (DayOf(moment)) Today
    return all { earliest: moment, latest: moment, throughout: false, firstDay: Today, lastDay: Today, order: moment }

// Something that held on every day from the first to the last.
define function WholeDays(firstDay Integer, lastDay Integer):
  Moments(Midnight(firstDay), EndOf(lastDay), firstDay != lastDay)

// The whole of each day that it touches.
define function AllDay(at When): Moments(Midnight(DayOf(at.earliest)), EndOf(DayOf(at.latest)), true)

// The day with these digits, yyyymmdd. In a year with no 29 February, that is the 28th.
define function DayWith(digits Integer):
  (MonthNumber(digits div 10000, (digits div 100) mod 100)) M
    return all Min({ FirstOf(M) + digits mod 100 - 1, FirstOf(M + 1) - 1 })

// Something that held from one date to another, such as a stay.
define function Lasting(opening When, closing When): Moments(opening.earliest, closing.latest, true)

define private function SomeTimeIn(monthNumber Integer, extent Integer):
  Moments(Midnight(FirstOf(monthNumber)), EndOf(FirstOf(monthNumber + extent) - 1), false)

define private function DayNumber(recorded DateTime):
  FirstOf(MonthNumber(year from recorded, month from recorded)) + (day from recorded) - 1

// 2024-03 is all of March.
define function Dated(recorded DateTime):
  case
    when recorded is null then null
    when hour from recorded is not null then Instant(
      Midnight(DayNumber(recorded))
        + Hours((hour from recorded) + (timezoneoffset from Now()) - (timezoneoffset from recorded))
        + Coalesce(minute from recorded, 0)
        + (Coalesce(second from recorded, 0) + Coalesce(millisecond from recorded, 0) / 1000.0) / 60.0
    )
    when day from recorded is not null then (DayNumber(recorded)) Today return all WholeDays(Today, Today)
    when month from recorded is not null then SomeTimeIn(MonthNumber(year from recorded, month from recorded), 1)
    else SomeTimeIn(MonthNumber(year from recorded, 1), 12)
  end

// Durations. The unit is hour, day, week, month or year.

define function Period(amount Integer, unit String): { amount: amount, unit: unit }

// A month after 31 January is the last day of February.
define private function MonthsOn(dayNumber Integer, amount Integer):
  (MonthOf(dayNumber)) M return all Min({ FirstOf(M + amount) + dayNumber - FirstOf(M), FirstOf(M + amount + 1) - 1 })

define private function DayMoved(dayNumber Integer, amount Integer, unit String):
  case unit
    when 'day' then dayNumber + amount
    when 'week' then dayNumber + 7 * amount
    when 'month' then MonthsOn(dayNumber, amount)
    when 'year' then MonthsOn(dayNumber, 12 * amount)
    else dayNumber + amount div 24
  end

define private function Moved(moment Decimal, amount Integer, unit String):
  case unit
    when 'hour' then moment + Hours(amount)
    when 'day' then moment + Days(amount)
    else moment + Days(DayMoved(DayOf(moment), amount, unit) - DayOf(moment))
  end

define function DayAfter(dayNumber Integer, extent Duration): DayMoved(dayNumber, extent.amount, extent.unit)

define function DayBefore(dayNumber Integer, extent Duration): DayMoved(dayNumber, -extent.amount, extent.unit)

define function After(moment Decimal, extent Duration): Moved(moment, extent.amount, extent.unit)

define function Before(moment Decimal, extent Duration): Moved(moment, -extent.amount, extent.unit)

// Where a window that ends now opens: at the start of that day, unless it is counted in hours.
define function Opening(now When, window Duration):
  if window.unit = 'hour' then Before(now.earliest, window) else Midnight(DayBefore(now.lastDay, window))

define function Overlap(one When, other When): one.earliest <= other.latest and other.earliest <= one.latest

// The patient's age in whole years on a day: the least and the most that the date of birth allows.
define function Ages(born When, dayNumber Integer):
  ({ born.latest, born.earliest }) Birth return all Floor((Digits(dayNumber) - Digits(DayOf(Birth))) / 10000.0)
