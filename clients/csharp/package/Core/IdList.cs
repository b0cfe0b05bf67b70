#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace Throng
{
    /// <summary>Things in the order of their ids. A <c>foreach</c> over them allocates nothing.</summary>
    public sealed class IdList<T> : IReadOnlyCollection<T> where T : class
    {
        private readonly Dictionary<long, T> byId = new Dictionary<long, T>();
        private readonly List<T> sorted = new List<T>();
        private readonly Func<T, long> idOf;
        private readonly Comparison<T> order;
        private readonly Predicate<T> isRemoved;
        private bool isShuffled;

        internal IdList(Func<T, long> idOf)
        {
            this.idOf = idOf;
            order = (a, b) => idOf(a).CompareTo(idOf(b));
            isRemoved = item => Find(idOf(item)) != item;
        }

        public int Count => byId.Count;

        public T? Find(long id) => byId.TryGetValue(id, out var item) ? item : null;

        public List<T>.Enumerator GetEnumerator() => sorted.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal T At(int place) => sorted[place];

        internal void Add(T item)
        {
            isShuffled |= sorted.Count > 0 && order(sorted[sorted.Count - 1], item) > 0;
            byId[idOf(item)] = item;
            sorted.Add(item);
        }

        internal void Remove(long id) => byId.Remove(id);

        internal void Clear()
        {
            byId.Clear();
            sorted.Clear();
        }

        /// <summary>Restores the order, once for a whole run of additions and removals.</summary>
        internal void Settle()
        {
            if (sorted.Count != byId.Count) sorted.RemoveAll(isRemoved);
            if (isShuffled) sorted.Sort(order);
            isShuffled = false;
        }
    }
}
