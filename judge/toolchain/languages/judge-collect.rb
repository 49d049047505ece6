# Ruby's usual collection frees only young objects, so large old ones can fill the memory limit.
# After each collection, this makes a full one if the process has grown large since the last.
limit = Integer(ENV.fetch('JUDGE_MEMORY_MIB')) << 20
next_full = limit * 3 / 8
resident = -> { File.binread('/proc/self/statm').split[1].to_i * 4096 }
after_collection = lambda do |_id|
  if resident.call >= next_full
    GC.start
    next_full = [resident.call + limit / 8, limit * 3 / 8].max
  end
  ObjectSpace.define_finalizer(Object.new, after_collection) if next_full < 2 * limit
end
ObjectSpace.define_finalizer(Object.new, after_collection)
at_exit { next_full = 2 * limit }
