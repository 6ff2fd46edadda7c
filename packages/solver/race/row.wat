;; Works out rows of 8 turns side by side. A cell is 8 doubles, or 4 vectors of two, and the
;; loops over a cell are written out so that its sums stay in registers. row.ts describes the steps,
;; and does the same without vectors.
(module
  (import "host" "memory" (memory 1))

  (func (export "rows")
    (param $first i32) (param $end i32) (param $row i32) (param $stride i32)
    (param $floors i32) (param $floorStride i32) (param $count i32) (param $known i32)
    (result i32)
    (local $at i32) (local $stand i32) (local $stop i32) (local $a i32) (local $b i32) (local $to i32)
    (local $floor i32) (local $ceiling i32) (local $done i32) (local $flags i32)
    (local $chance v128) (local $rolled v128) (local $dips v128)
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128)

    (loop $rows
      (local.set $at (local.get $first))
      (loop $stands
        (local.set $stand (local.get $at))
        (local.set $at (i32.add (local.get $at) (i32.const 32)))
        (local.set $floor (i32.add (local.get $floors) (i32.load offset=4 (local.get $stand))))
        (local.set $ceiling (i32.load offset=28 (local.get $stand)))

        (block $rolling
          ;; A roll is worth no more than it was further up. If the floor beats that, it is left out.
          (if (local.get $done) (then
            (local.set $sum0 (v128.load offset=0 (local.get $ceiling)))
            (local.set $sum1 (v128.load offset=16 (local.get $ceiling)))
            (local.set $sum2 (v128.load offset=32 (local.get $ceiling)))
            (local.set $sum3 (v128.load offset=48 (local.get $ceiling)))
            (local.set $rolled (v128.or
              (v128.or
                (f64x2.gt (local.get $sum0) (v128.load offset=0 (local.get $floor)))
                (f64x2.gt (local.get $sum1) (v128.load offset=16 (local.get $floor))))
              (v128.or
                (f64x2.gt (local.get $sum2) (v128.load offset=32 (local.get $floor)))
                (f64x2.gt (local.get $sum3) (v128.load offset=48 (local.get $floor))))))
            (br_if $rolling (i32.eqz (v128.any_true (local.get $rolled))))))

          ;; The maxima that several rolls share.
          (local.set $stop (i32.load offset=16 (local.get $stand)))
          (if (i32.lt_u (local.get $at) (local.get $stop)) (then
            (loop $maxima
              (local.set $to (i32.add (local.get $row) (i32.load (local.get $at))))
              (local.set $a (i32.add (local.get $row) (i32.load offset=8 (local.get $at))))
              (local.set $b (i32.add (local.get $row) (i32.load offset=12 (local.get $at))))
              (v128.store offset=0 (local.get $to)
                (f64x2.pmax (v128.load offset=0 (local.get $a)) (v128.load offset=0 (local.get $b))))
              (v128.store offset=16 (local.get $to)
                (f64x2.pmax (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b))))
              (v128.store offset=32 (local.get $to)
                (f64x2.pmax (v128.load offset=32 (local.get $a)) (v128.load offset=32 (local.get $b))))
              (v128.store offset=48 (local.get $to)
                (f64x2.pmax (v128.load offset=48 (local.get $a)) (v128.load offset=48 (local.get $b))))
              (local.set $at (i32.add (local.get $at) (i32.const 16)))
              (br_if $maxima (i32.lt_u (local.get $at) (local.get $stop))))))

          ;; The sums start from the rolls that end the turn.
          (local.set $a (i32.load offset=8 (local.get $stand)))
          (local.set $sum0 (v128.load offset=0 (local.get $a)))
          (local.set $sum1 (v128.load offset=16 (local.get $a)))
          (local.set $sum2 (v128.load offset=32 (local.get $a)))
          (local.set $sum3 (v128.load offset=48 (local.get $a)))

          ;; Rolls that offer the better of two cells.
          (local.set $stop (i32.load offset=20 (local.get $stand)))
          (if (i32.lt_u (local.get $at) (local.get $stop)) (then
            (loop $pairs
              (local.set $chance (v128.load64_splat (local.get $at)))
              (local.set $a (i32.add (local.get $row) (i32.load offset=8 (local.get $at))))
              (local.set $b (i32.add (local.get $row) (i32.load offset=12 (local.get $at))))
              (local.set $sum0 (f64x2.add (local.get $sum0) (f64x2.mul (local.get $chance)
                (f64x2.pmax (v128.load offset=0 (local.get $a)) (v128.load offset=0 (local.get $b))))))
              (local.set $sum1 (f64x2.add (local.get $sum1) (f64x2.mul (local.get $chance)
                (f64x2.pmax (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b))))))
              (local.set $sum2 (f64x2.add (local.get $sum2) (f64x2.mul (local.get $chance)
                (f64x2.pmax (v128.load offset=32 (local.get $a)) (v128.load offset=32 (local.get $b))))))
              (local.set $sum3 (f64x2.add (local.get $sum3) (f64x2.mul (local.get $chance)
                (f64x2.pmax (v128.load offset=48 (local.get $a)) (v128.load offset=48 (local.get $b))))))
              (local.set $at (i32.add (local.get $at) (i32.const 16)))
              (br_if $pairs (i32.lt_u (local.get $at) (local.get $stop))))))

          ;; Rolls that offer one cell.
          (local.set $stop (i32.load offset=24 (local.get $stand)))
          (if (i32.lt_u (local.get $at) (local.get $stop)) (then
            (loop $singles
              (local.set $chance (v128.load64_splat (local.get $at)))
              (local.set $a (i32.add (local.get $row) (i32.load offset=8 (local.get $at))))
              (local.set $sum0 (f64x2.add (local.get $sum0)
                (f64x2.mul (local.get $chance) (v128.load offset=0 (local.get $a)))))
              (local.set $sum1 (f64x2.add (local.get $sum1)
                (f64x2.mul (local.get $chance) (v128.load offset=16 (local.get $a)))))
              (local.set $sum2 (f64x2.add (local.get $sum2)
                (f64x2.mul (local.get $chance) (v128.load offset=32 (local.get $a)))))
              (local.set $sum3 (f64x2.add (local.get $sum3)
                (f64x2.mul (local.get $chance) (v128.load offset=48 (local.get $a)))))
              (local.set $at (i32.add (local.get $at) (i32.const 16)))
              (br_if $singles (i32.lt_u (local.get $at) (local.get $stop))))))

          (v128.store offset=0 (local.get $ceiling) (local.get $sum0))
          (v128.store offset=16 (local.get $ceiling) (local.get $sum1))
          (v128.store offset=32 (local.get $ceiling) (local.get $sum2))
          (v128.store offset=48 (local.get $ceiling) (local.get $sum3)))

        ;; Roll or stop, whichever is worth more.
        (local.set $sum0 (f64x2.pmax (local.get $sum0) (v128.load offset=0 (local.get $floor))))
        (local.set $sum1 (f64x2.pmax (local.get $sum1) (v128.load offset=16 (local.get $floor))))
        (local.set $sum2 (f64x2.pmax (local.get $sum2) (v128.load offset=32 (local.get $floor))))
        (local.set $sum3 (f64x2.pmax (local.get $sum3) (v128.load offset=48 (local.get $floor))))
        (local.set $to (i32.add (local.get $row) (i32.load (local.get $stand))))
        (v128.store offset=0 (local.get $to) (local.get $sum0))
        (v128.store offset=16 (local.get $to) (local.get $sum1))
        (v128.store offset=32 (local.get $to) (local.get $sum2))
        (v128.store offset=48 (local.get $to) (local.get $sum3))

        ;; What the rows below can know of this one.
        (local.set $rolled (v128.const i64x2 0 0))
        (local.set $rolled (v128.or (local.get $rolled)
          (f64x2.ne (local.get $sum0) (v128.load offset=0 (local.get $floors)))))
        (local.set $rolled (v128.or (local.get $rolled)
          (f64x2.ne (local.get $sum1) (v128.load offset=16 (local.get $floors)))))
        (local.set $rolled (v128.or (local.get $rolled)
          (f64x2.ne (local.get $sum2) (v128.load offset=32 (local.get $floors)))))
        (local.set $rolled (v128.or (local.get $rolled)
          (f64x2.ne (local.get $sum3) (v128.load offset=48 (local.get $floors)))))
        (local.set $flags (i32.or (local.get $flags)
          (i32.mul (v128.any_true (local.get $rolled)) (i32.load offset=12 (local.get $stand)))))
        (local.set $b (i32.add (local.get $to) (local.get $stride)))
        (local.set $dips (f64x2.pmax (local.get $dips)
          (f64x2.sub (local.get $sum0) (v128.load offset=0 (local.get $b)))))
        (local.set $dips (f64x2.pmax (local.get $dips)
          (f64x2.sub (local.get $sum1) (v128.load offset=16 (local.get $b)))))
        (local.set $dips (f64x2.pmax (local.get $dips)
          (f64x2.sub (local.get $sum2) (v128.load offset=32 (local.get $b)))))
        (local.set $dips (f64x2.pmax (local.get $dips)
          (f64x2.sub (local.get $sum3) (v128.load offset=48 (local.get $b)))))

        (local.set $at (i32.load offset=24 (local.get $stand)))
        (br_if $stands (i32.lt_u (local.get $at) (local.get $end))))

      ;; DIPS and LEAST_DIP of row.ts.
      (local.set $flags (i32.or (local.get $flags) (select (i32.const 0x10000) (i32.const 0)
        (v128.any_true (f64x2.gt (local.get $dips) (v128.const f64x2 1e-14 1e-14))))))
      (local.set $row (i32.sub (local.get $row) (local.get $stride)))
      (local.set $floors (i32.sub (local.get $floors) (local.get $floorStride)))
      (local.set $done (i32.add (local.get $done) (i32.const 1)))
      (br_if $rows (i32.and (i32.lt_u (local.get $done) (local.get $count))
        (i32.eq (i32.or (local.get $flags) (local.get $known)) (local.get $known)))))

    ;; FLAG_BITS of row.ts.
    (i32.or (local.get $flags) (i32.shl (local.get $done) (i32.const 17))))

  (func (export "weave") (param $to i32) (param $toStride i32) (param $from i32) (param $cells i32)
    (local $gap i32) (local $end i32) (local $at i32)
    (local.set $gap (i32.shl (local.get $cells) (i32.const 3)))
    (local.set $end (i32.add (local.get $from) (local.get $gap)))
    (loop $next
      (local.set $at (local.get $from))
      (v128.store offset=0 (local.get $to) (v128.load64_lane 1
        (i32.add (local.get $at) (local.get $gap)) (v128.load64_zero (local.get $at))))
      (local.set $at (i32.add (local.get $at) (i32.shl (local.get $gap) (i32.const 1))))
      (v128.store offset=16 (local.get $to) (v128.load64_lane 1
        (i32.add (local.get $at) (local.get $gap)) (v128.load64_zero (local.get $at))))
      (local.set $at (i32.add (local.get $at) (i32.shl (local.get $gap) (i32.const 1))))
      (v128.store offset=32 (local.get $to) (v128.load64_lane 1
        (i32.add (local.get $at) (local.get $gap)) (v128.load64_zero (local.get $at))))
      (local.set $at (i32.add (local.get $at) (i32.shl (local.get $gap) (i32.const 1))))
      (v128.store offset=48 (local.get $to) (v128.load64_lane 1
        (i32.add (local.get $at) (local.get $gap)) (v128.load64_zero (local.get $at))))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (local.set $from (i32.add (local.get $from) (i32.const 8)))
      (br_if $next (i32.lt_u (local.get $from) (local.get $end)))))

  (func (export "copy")
    (param $to i32) (param $toStride i32) (param $from i32) (param $fromStride i32) (param $cells i32)
    (loop $next
      (if (i32.gt_s (local.get $cells) (i32.const 0)) (then
        (v128.store offset=0 (local.get $to) (v128.load offset=0 (local.get $from)))
        (v128.store offset=16 (local.get $to) (v128.load offset=16 (local.get $from)))
        (v128.store offset=32 (local.get $to) (v128.load offset=32 (local.get $from)))
        (v128.store offset=48 (local.get $to) (v128.load offset=48 (local.get $from)))
        (local.set $to (i32.add (local.get $to) (local.get $toStride)))
        (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
        (local.set $cells (i32.sub (local.get $cells) (i32.const 1)))
        (br $next))))))
